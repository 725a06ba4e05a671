# The newest GTK and libadwaita, and every library that shares a process with them.
channels:
  - conda-forge
dependencies:
  - gtk4 >=4.22
  - libadwaita >=1.9
  - adwaita-icon-theme
  - brotli
  - glib
  - json-glib
  - librsvg
  - libsqlite
  - libvulkan-headers
  - libvulkan-loader
  - libwebp-base
  - poppler
  # Named by the pkg-config files of those above.
  - expat
  - freetype
  - harfbuzz
  - liblzma-devel
  - libxml2-devel
  - xorg-xorgproto
  - zlib
