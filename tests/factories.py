import factory

from swing.accounts.models import User

PASSWORD = "shaken-not-1967"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    name = factory.Sequence(lambda number: f"Player{number}")
    username = factory.LazyAttribute(lambda user: User.normalize_username(user.name))
    password = factory.django.Password(PASSWORD)
