"""Any console lab: scenarios of plain steps, each of which is a check."""
