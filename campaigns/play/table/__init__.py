"""What each pane of the table page shows to one reader."""
