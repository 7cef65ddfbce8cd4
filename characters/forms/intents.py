"""What a button or a short form sends."""

from django import forms

from swing.rules.creation.eric import STEPS
from swing.rules.mechanics.harm import Track
from swing.web.fields import LineField, NumberField, PageForm, ProseField, TargetedNumberField


class SetSkill(PageForm):
    skill = TargetedNumberField("Skill", gives=("skill", "level"))
    was = NumberField("Level shown", required=False)


class TakeStunt(PageForm):
    stunt = TargetedNumberField("Stunt", gives=("key", "times"))


class DropStunt(PageForm):
    stunt = LineField("Stunt", required=True)


class InventStunt(PageForm):
    name = LineField("Name", required=True)
    rule = ProseField("Rule", required=True, help_text="Say when it applies and what it costs.")


class AskEric(PageForm):
    step = forms.ChoiceField(
        choices=[(step, step) for step in STEPS],
        required=False,
        error_messages={"invalid_choice": f"Step must be one of {', '.join(STEPS)}."},
    )


class DealAgain(PageForm):
    line = LineField("Line", required=True)


class MarkStress(PageForm):
    stress = TargetedNumberField("Stress", gives=("track", "marked"))

    def clean_stress(self) -> tuple[Track, int]:
        track, marks = self.cleaned_data["stress"]
        try:
            return Track(track), marks
        except ValueError:
            raise forms.ValidationError(f"Stress must be one of {', '.join(Track)}.") from None


class SetFate(PageForm):
    fate = NumberField("FATE")
    was = NumberField("FATE shown", required=False)


class KeepSecret(PageForm):
    secret = TargetedNumberField("Secret", gives=("slot", "secret"))


class MarkStuntUsed(PageForm):
    used = TargetedNumberField("Stunt", gives=("stunt_id", "used"))


class SetSwingDice(PageForm):
    dice = NumberField("SWING dice")


class AddTemporaryAspect(PageForm):
    text = LineField("Temporary aspect", required=True)


class RemoveTemporaryAspect(PageForm):
    aspect = LineField("Temporary aspect", required=True)


class SetPortrait(PageForm):
    portrait = forms.FileField(
        error_messages={"required": "Choose a picture first.", "empty": "Picture is an empty file."}
    )


class Cure(PageForm):
    ailment = LineField("Illness", required=True)
