from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm, PasswordResetForm
from django.core.validators import RegexValidator

from swing.accounts.models import User
from swing.accounts.recovery import CODE_LENGTH, code_in

LONGEST_USERNAME = 40
USERNAME_TAKEN = "That username is taken. Choose another, or log in."


def _email_field() -> forms.EmailField:
    return forms.EmailField(
        label="E-mail",
        required=False,
        max_length=254,
        help_text="Optional. It is used only to reset a forgotten password.",
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class SignUpForm(forms.Form):
    username = forms.CharField(
        max_length=LONGEST_USERNAME,
        validators=[RegexValidator(r"^[\w .@+'-]+\Z", "Use letters, digits and . @ + ' - _ only.")],
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    password = forms.CharField(
        strip=False,
        max_length=1024,
        help_text="At least 8 characters.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    email = _email_field()

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        stored = User.normalize_username(username)
        if len(stored) > 2 * LONGEST_USERNAME:
            raise forms.ValidationError("That username is too long.")
        if User.objects.filter(username=stored).exists():
            raise forms.ValidationError(USERNAME_TAKEN)
        return username

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password)
        return password

    def save(self, guest: User | None) -> User:
        """A guest becomes the account, so everything of theirs stays theirs."""
        user = guest or User()
        user.name = self.cleaned_data["username"]
        user.username = User.normalize_username(user.name)
        user.email = self.cleaned_data["email"]
        user.is_guest, user.recovery_code = False, None
        user.set_password(self.cleaned_data["password"])
        user.save()
        return user


class LogInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That username and password do not match. Check both and try again.",
    }


class ResetForm(PasswordResetForm):
    email = forms.EmailField(label="E-mail", max_length=254)


class RecoveryForm(forms.Form):
    recovery = forms.CharField(
        label="Your recovery link or code",
        help_text="The link works here even if it has an older address of this site.",
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )
    guest: User

    def clean_recovery(self) -> str:
        code = code_in(self.cleaned_data["recovery"])
        if len(code) < CODE_LENGTH:
            raise forms.ValidationError(
                f"That is too short. A code has {CODE_LENGTH} letters and digits."
            )
        try:
            self.guest = User.objects.get(recovery_code=code, is_active=True)
        except User.DoesNotExist:
            raise forms.ValidationError(
                "That is not a recovery link or code of this site. Check it for a slip. "
                "One also ends when its guest makes a new one, or signs up."
            ) from None
        return code


class PasswordCheckForm(forms.Form):
    """For what must not be done by whoever finds a browser logged in."""

    password = forms.CharField(
        label="Your password",
        strip=False,
        error_messages={"required": "Give your password."},
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        self._user = user

    def clean_password(self) -> None:
        if not self._user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


class EmailForm(PasswordCheckForm):
    """The address can reset the password, so changing it takes the password."""

    field_order = ["email", "password"]

    email = _email_field()

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(user, data, initial={"email": user.email})
