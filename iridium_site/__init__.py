"""The site around the campaigns: settings, addresses, accounts, the API's root, and hosting."""
