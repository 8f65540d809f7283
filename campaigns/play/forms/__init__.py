"""Forms drawn from a pydantic model and a `rules.core.view.Form`."""
