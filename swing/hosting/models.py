from django.db import models


class Tally(models.Model):
    """How much of one rate limit an address has used. The id is a keyed hash of the two."""

    id = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.count} until {self.ends_at}"
