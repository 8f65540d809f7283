"""The campaign's book. People edit and delete these, so they are ordinary rows and not entries in the log."""

import uuid

from django.db import models
from django.utils import timezone

from campaigns.models.members import Campaign, Member


class Kind(models.TextChoices):
    PERSON = "person"
    PLACE = "place"
    QUEST = "quest"
    HANDOUT = "handout"
    NOTE = "note"


class QuestState(models.TextChoices):
    OPEN = "open"
    DONE = "done"
    FAILED = "failed"


class Writing(models.Model):
    """What a page says and who reads it, now or in one of its versions."""

    LONGEST_TITLE = 200
    LONGEST_TEXT = 200_000

    title = models.CharField(max_length=LONGEST_TITLE)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.NOTE)
    state = models.CharField(max_length=10, choices=QuestState, default="")  # empty unless it is a quest
    for_everyone = models.BooleanField(default=False)
    audience = models.TextField(default="")  # the keys of chosen readers, with spaces between
    shared = models.BooleanField(default=False)  # the players who read it may also edit it
    text = models.TextField(default="")
    secret = models.TextField(default="")  # for GMs only

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.title


class Page(Writing):
    """Find one for a member only through `campaigns.book.access`, and write one through `service`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages", db_index=False)
    # The page's id in addresses and the API. An imported copy of a campaign has the same keys.
    key = models.UUIDField(default=uuid.uuid4, editable=False)
    # The player who began it. A GM's page has none, so it stays with the GMs if they become a player.
    owner = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    # Not unique: refusing a title would give away a hidden page that has it.
    title_key = models.TextField()
    deleted = models.DateTimeField(null=True)
    # The first entry of the game night whose story it tells.
    night = models.PositiveBigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_page_a_key")]
        indexes = [models.Index(fields=["campaign", "title_key"], name="pages_by_title")]


class PageVersion(Writing):
    """A page as one save left it. The latest is the same as the page."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="versions", db_index=False)
    number = models.PositiveIntegerField()
    editor = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    at = models.DateTimeField(default=timezone.now)
    # Of all that every reader can see of it, so not of the secret part or of who else reads it.
    digest = models.CharField(max_length=64)
    size = models.PositiveIntegerField()  # in bytes, for the whole book's limit
    # For the editor's quota. A player's leaves out the secret part, which they could otherwise measure.
    known_size = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["page", "number"], name="one_version_a_number")]
        indexes = [models.Index(fields=["editor", "size", "known_size"], name="versions_by_editor")]


class PageWords(models.Model):
    """A page's two parts without their marks, and each again with every line folded, for searching."""

    page = models.OneToOneField(Page, models.CASCADE, primary_key=True, related_name="words")
    folded_text = models.TextField()
    folded_secret = models.TextField()
    text = models.TextField()
    secret = models.TextField()

    def __str__(self) -> str:
        return f"Words of {self.page_id}"


class PageRead(models.Model):
    """The version of a page that a member last opened."""

    reader = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    page = models.ForeignKey(Page, models.CASCADE, related_name="+")
    version = models.ForeignKey(PageVersion, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reader", "page"], name="one_reading_a_page")]

    def __str__(self) -> str:
        return f"Reading of {self.page_id}"


class PageLink(models.Model):
    """A `[[label]]` in a page. `campaigns.book.links` says where it leads."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="links")
    label = models.TextField()
    title_key = models.TextField(db_index=True)  # of the label, up to any heading
    in_secret = models.BooleanField()
    writer = models.ForeignKey(Member, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return self.label


class LinkTarget(models.Model):
    """A page or a character that a link has led to, and still leads to under a new name."""

    link = models.ForeignKey(PageLink, models.CASCADE, related_name="targets")
    page = models.ForeignKey(Page, models.CASCADE, null=True, related_name="+")
    character = models.UUIDField(null=True, db_index=True)  # a sheet's id

    def __str__(self) -> str:
        return f"Target of {self.link_id}"


class Picture(models.Model):
    """A picture as the site re-encoded it. It never changes."""

    LONGEST_NAME = 200

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures", db_index=False)
    key = models.UUIDField(default=uuid.uuid4, editable=False)
    uploader = models.ForeignKey(Member, models.CASCADE, related_name="+")
    # Then it stays with the GMs, and leaves its uploader if they become a player.
    by_gm = models.BooleanField()
    name = models.CharField(max_length=LONGEST_NAME)  # not for readers: a file's name can be a spoiler
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    size = models.PositiveIntegerField()  # in bytes, for the uploader's quota
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_picture_a_key")]

    def __str__(self) -> str:
        return self.name


class PictureSize(models.TextChoices):
    FULL = "full"
    PAGE = "page"
    PHONE = "phone"
    THUMB = "thumb"


class PictureFile(models.Model):
    """One size of a picture, as WebP. It is apart so that no query for pictures reads their bytes."""

    picture = models.ForeignKey(Picture, models.CASCADE, related_name="files", db_index=False)
    size = models.CharField(max_length=10, choices=PictureSize)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["picture", "size"], name="one_file_a_size")]

    def __str__(self) -> str:
        return f"{self.size} of {self.picture_id}"


class Portrait(models.Model):
    """A sheet's picture. It is no part of the sheet, so no undo changes it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="portraits", db_index=False)
    character = models.UUIDField()  # a sheet's id
    picture = models.OneToOneField(Picture, models.CASCADE, related_name="portrait")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "character"], name="one_portrait_a_sheet")]

    def __str__(self) -> str:
        return f"Portrait of {self.character}"


class PagePicture(models.Model):
    """A page holds a picture, so its readers may see it."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="held_pictures")
    picture = models.ForeignKey(Picture, models.CASCADE, related_name="holders")
    in_secret = models.BooleanField()
    taken_out = models.BooleanField(default=False)  # only an older version has it

    def __str__(self) -> str:
        return f"Picture in {self.page_id}"
