"""Free rolls, notes, and rolls that the GM asks for."""
