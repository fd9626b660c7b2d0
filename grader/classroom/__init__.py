"""Many submissions: downloads and rosters in; gradebooks, feedback and a page out."""
