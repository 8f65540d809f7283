"""What the pages draw: sheets, the tracker's buttons, the GM screen and the rules."""
