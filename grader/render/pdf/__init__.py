"""The PDF reports. They are laid out over ReportLab's canvas, which imports far quicker than Platypus."""
