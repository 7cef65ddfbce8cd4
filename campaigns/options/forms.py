from swing.web.fields import PageForm, TargetedNumberField


class SetFigure(PageForm):
    figure = TargetedNumberField("Figure", gives=("name", "value"))
