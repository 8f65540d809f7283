import factory
from django.contrib.auth import get_user_model

from campaigns.models import Member, Role


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = get_user_model()

    username = factory.Sequence(lambda n: f"user{n}")
    password = factory.django.Password(None)


class MemberFactory(factory.django.DjangoModelFactory):
    """A seat in a given `campaign`."""

    class Meta:
        model = Member

    user = factory.SubFactory(UserFactory)
    name = factory.SelfAttribute("user.username")
    role = Role.PLAYER
