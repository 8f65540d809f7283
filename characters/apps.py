from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaigns.services.invites import characters_inherited
        from characters.inheritance import pass_characters_on

        characters_inherited.connect(pass_characters_on)
