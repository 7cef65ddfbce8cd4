from django.contrib.auth.views import LogoutView
from django.urls import path

from swing.accounts import passwords, recovery_views, views

app_name = "accounts"

urlpatterns = [
    path("", views.account, name="account"),
    path("sign-up/", views.sign_up, name="sign_up"),
    path("log-in/", views.LogInView.as_view(), name="log_in"),
    path("log-out/", LogoutView.as_view(), name="log_out"),
    path("password/", passwords.ChangePassword.as_view(), name="password"),
    path("reset/", passwords.AskForReset.as_view(), name="reset"),
    path("reset/sent/", views.reset_sent, name="reset_sent"),
    path("reset/<uidb64>/<token>/", passwords.FinishReset.as_view(), name="finish_reset"),
    path("recovery-link/", recovery_views.recovery_link, name="recovery_link"),
    path("recover/", recovery_views.recover, name="recover"),
    path("recover/<slug:code>/", recovery_views.recover_by_link, name="recover_by_link"),
]
