"""Django's password pages, in this site's dress."""

from http import HTTPStatus

from django.contrib.auth import views
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.messages.views import SuccessMessageMixin
from django.dispatch import Signal
from django.forms import Form
from django.http import HttpResponse
from django.urls import reverse_lazy

from swing.accounts.forms import ResetForm
from swing.accounts.models import User
from swing.hosting import mail

NO_MAIL = (
    "This site cannot send e-mail just now, so no link was sent. "
    "Try again later, or ask whoever runs it to set a new password for you."
)

# Sent with the `user` whose password has been set by someone who did not give the old one.
password_reset = Signal()


class ChangePassword(SuccessMessageMixin[PasswordChangeForm], views.PasswordChangeView):
    template_name = "accounts/new_password.html"
    success_url = reverse_lazy("accounts:account")
    success_message = "Your password is changed."


class AskForReset(views.PasswordResetView):
    form_class = ResetForm
    template_name = "accounts/reset.html"
    subject_template_name = "accounts/reset_subject.txt"
    email_template_name = "accounts/reset_email.txt"
    success_url = reverse_lazy("accounts:reset_sent")

    def form_valid(self, form: Form) -> HttpResponse:
        """Django hides a failure to send, which would show that the address has an account."""
        if mail.can_send():
            return super().form_valid(form)
        form.add_error(None, NO_MAIL)
        return self.render_to_response({"form": form}, status=HTTPStatus.SERVICE_UNAVAILABLE)


class FinishReset(SuccessMessageMixin[Form], views.PasswordResetConfirmView):
    template_name = "accounts/new_password.html"
    success_url = reverse_lazy("accounts:log_in")
    success_message = "Your password is changed, and any API tokens are revoked. Log in with it."

    def form_valid(self, form: Form) -> HttpResponse:
        password_reset.send(User, user=self.user)
        return super().form_valid(form)
