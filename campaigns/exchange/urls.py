from django.urls import URLPattern, URLResolver, include, path

from campaigns.exchange.notebooks import urls as notebooks
from campaigns.exchange.views import demo, exporting, importing, schemas

app_name = "exchange"

_one_campaign = [
    *notebooks.inside,
    path("export/", exporting.export, name="export"),
    path("campaign.json", exporting.campaign_json, name="campaign_json"),
    path("missions/<uuid:mission_id>/mission.json", exporting.mission_json, name="mission_json"),
    path("missions/<uuid:mission_id>/mission.md", exporting.mission_markdown, name="mission_note"),
    path("story.md", exporting.story_markdown, name="story_markdown"),
    path("story.pdf", exporting.story_pdf, name="story_pdf"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("import/", importing.import_page, name="import"),
    path("schemas/<slug:name>.json", schemas.schema, name="schema"),
    path("account/data.zip", exporting.my_data, name="my_data"),
    path("campaigns/demo/", demo.demo, name="demo"),
    path("campaigns/<uuid:campaign_id>/", include(_one_campaign)),
]
