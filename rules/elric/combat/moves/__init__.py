"""What can be done in place of an attack: aid, trip, disarm, grapple, coup de grace, total defense."""
