from django.contrib.auth.views import LogoutView
from django.urls import path

from swing.accounts import passwords, views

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
]
