"""What a button or a short form sends. The fields are in the order of the action's arguments."""

from django import forms

from swing.fields import LineField, NumberField, ProseField, TargetedNumberField
from swing.rules.creation.eric import STEPS
from swing.rules.mechanics.harm import Track


class SetSkill(forms.Form):
    skill = TargetedNumberField("Skill")
    was = NumberField("Level shown", required=False)


class TakeStunt(forms.Form):
    stunt = TargetedNumberField("Stunt")


class DropStunt(forms.Form):
    stunt = LineField("Stunt", required=True)


class InventStunt(forms.Form):
    name = LineField("Name", required=True)
    rule = ProseField("Rule", required=True, help_text="Say when it applies and what it costs.")


class AskEric(forms.Form):
    step = forms.ChoiceField(
        choices=[(step, step) for step in STEPS],
        required=False,
        error_messages={"invalid_choice": f"Step must be one of {', '.join(STEPS)}."},
    )


class MarkStress(forms.Form):
    stress = TargetedNumberField("Stress")

    def clean_stress(self) -> tuple[Track, int]:
        track, marks = self.cleaned_data["stress"]
        try:
            return Track(track), marks
        except ValueError:
            raise forms.ValidationError(f"Stress must be one of {', '.join(Track)}.") from None


class SetFate(forms.Form):
    fate = NumberField("FATE")
    was = NumberField("FATE shown", required=False)


class KeepSecret(forms.Form):
    secret = TargetedNumberField("Secret")


class MarkStuntUsed(forms.Form):
    used = TargetedNumberField("Stunt")


class SetSwingDice(forms.Form):
    dice = NumberField("SWING dice")


class AddTemporaryAspect(forms.Form):
    text = LineField("Temporary aspect", required=True)


class RemoveTemporaryAspect(forms.Form):
    aspect = LineField("Temporary aspect", required=True)


class SetPortrait(forms.Form):
    portrait = forms.FileField(
        error_messages={"required": "Choose a picture first.", "empty": "Picture is an empty file."}
    )
