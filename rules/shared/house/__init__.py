"""House rules, and the rules pages that every game has."""
