"""Running a site: the `iridium` command, the server, the data folder and backups."""
