"""Who is in a campaign: invites, roles, leaving and succession."""
