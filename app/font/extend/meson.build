font_sources += files(
)
