"""Where an invite link leads."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.module_loading import import_string

from campaigns.members.invites import accept_invite, check_invite, find_invite
from campaigns.members.roles import A_ROLE, present_members
from campaigns.models import Invite, Member
from campaigns.pages import form_page
from rules.errors import Refusal

# Set while a visitor signs up or in from an invite, so that they needn't say yes a second time.
ON_THE_WAY = "joining"
HOUR = 3600


@form_page
def join(request: HttpRequest, code: str) -> HttpResponse:
    """Merely opening the link joins nobody, because chat programs fetch links to preview them."""
    invite = find_invite(code)
    user = request.user
    try:
        if user.is_authenticated:
            agreed = request.method == "POST" or request.COOKIES.get(ON_THE_WAY) == invite.code
            own = present_members(invite.campaign).filter(user_id=user.pk).first()
            # A member has nothing to agree to, unless the invite would give them someone's characters.
            if agreed or (own and (invite.seat is None or invite.seat.active or invite.revoked)):
                member = accept_invite(user=user, code=code)
                if member.role != invite.role:
                    messages.info(request, _role_kept(member, invite))
                response = redirect("table", member.campaign_id)
                response.delete_cookie(ON_THE_WAY)
                return response
        check_invite(invite)
    except Refusal as refusal:
        context = {"title": "This invite doesn’t work", "detail": refusal.message}
        return render(request, "problem.html", context, status=410)
    return _invitation(request, invite)


def _role_kept(member: Member, invite: Invite) -> str:
    return (
        f"This invite is for {A_ROLE[invite.role]}, but you stay {A_ROLE[member.role]} here. "
        "A GM can change your role on the Group page."
    )


def _invitation(request: HttpRequest, invite: Invite) -> HttpResponse:
    context = {
        "invite": invite,
        "role": A_ROLE[invite.role],
        "here": reverse("join", args=[invite.code]),
        "form": import_string(settings.ACCOUNT_FORMS["signup"])(),
    }
    response = render(request, "campaigns/members/join.html", context)
    if not request.user.is_authenticated:
        response.set_cookie(ON_THE_WAY, invite.code, max_age=HOUR, httponly=True, samesite="Lax")
    return response
