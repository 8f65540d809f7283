from django.urls import path

from campaigns.members import api, join_page, pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    path("join/<str:code>/", join_page.join, name="join"),
    in_campaign(
        path("members/", pages.members, name="members"),
        path("members/leave/", pages.leave, name="leave"),
        path("members/<uuid:key>/role/", pages.change_role, name="member-role"),
        path("members/<uuid:key>/hand-over/", pages.hand_over, name="member-hand-over"),
        path("members/<uuid:key>/remove/", pages.remove_member, name="member-remove"),
        path("members/invites/", pages.create_invite, name="invite-create"),
        path("members/invites/<uuid:invite_id>/qr.svg", pages.invite_qr, name="invite-qr"),
        path("members/invites/<uuid:invite_id>/revoke/", pages.revoke_invite, name="invite-revoke"),
    ),
]

api_urls: Routes = [
    path("invites/<str:code>/accept/", api.AcceptInviteView.as_view(), name="invite-accept"),
    in_campaign(
        path("members/", api.MembersView.as_view(), name="members"),
        path("members/<uuid:key>/", api.OneMemberView.as_view(), name="member"),
        path("members/<uuid:key>/hand-over/", api.HandOverView.as_view(), name="hand-over"),
        path("leave/", api.LeaveView.as_view(), name="leave"),
        path("invites/", api.InvitesView.as_view(), name="invites"),
        path("invites/<uuid:invite_id>/", api.OneInviteView.as_view(), name="invite"),
    ),
]
