# `./dev bundle` builds this, and `./dev check-bundle` tries it without the GNOME runtime.
id: io.github.glyphwright.Glyphwright
runtime: org.gnome.Platform
runtime-version: '51'
sdk: org.gnome.Sdk
command: glyphwright

# Files and drops come through portals, which need no permission.
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --device=dri
  - --filesystem=xdg-data/fonts:create  # for Install Font

# Debian 12's flatpak-builder would call a tool that the SDK no longer has. The metainfo is
# exported all the same.
appstream-compose: false

build-options:
  strip: true

cleanup:
  - /include
  - /lib/pkgconfig
  - /share/pkgconfig

cleanup-commands:
  - fc-cache --system-only /app/share/fonts

modules:
  - name: poppler
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_CXX_SCAN_FOR_MODULES=OFF
      - -DCMAKE_INSTALL_LIBDIR=lib
      - -DBUILD_CPP_TESTS=OFF
      - -DBUILD_GTK_TESTS=OFF
      - -DBUILD_MANUAL_TESTS=OFF
      - -DENABLE_BOOST=OFF
      - -DENABLE_CPP=OFF
      - -DENABLE_GOBJECT_INTROSPECTION=OFF
      - -DENABLE_GPGME=OFF
      - -DENABLE_LIBCURL=OFF
      - -DENABLE_LIBTIFF=OFF
      - -DENABLE_NSS3=OFF
      - -DENABLE_QT5=OFF
      - -DENABLE_QT6=OFF
      - -DENABLE_UTILS=OFF
    post-install:
      - install -Dm644 -t /app/share/licenses/$FLATPAK_ID/poppler ../COPYING ../COPYING3
    sources:
      - type: archive
        url: https://poppler.freedesktop.org/poppler-26.07.0.tar.xz
        sha256: 304832f48f8a47fdca90c6b6d1f684e68f37c10c9a0726f345f4ca9df4ca01e2

  # The encodings of Chinese, Japanese and Korean text in PDFs.
  - name: poppler-data
    buildsystem: simple
    build-commands:
      - make prefix=/app install
      - install -Dm644 -t /app/share/licenses/$FLATPAK_ID/poppler-data COPYING*
    sources:
      - type: archive
        url: https://poppler.freedesktop.org/poppler-data-0.4.12.tar.gz
        sha256: c835b640a40ce357e1b83666aabd95edffa24ddddd49b8daff63adb851cdab74

  # Undo needs the session extension, which the runtime's SQLite lacks.
  - name: sqlite
    buildsystem: simple
    build-commands:
      - ./configure --prefix=/app --libdir=/app/lib --soname=legacy --enable-session
        --disable-static --disable-tcl --disable-readline
      - make install-dll install-headers install-pc
    sources:
      # SQLite 3.53.4, as Debian archives it.
      - type: archive
        archive-type: tar-xz
        url: https://snapshot.debian.org/file/de280fe9be54a8b703352cfe890b06f4db8013f2
        sha256: 05366adc8ee80c6b1faa71285b49d133c2121238ca58934b077fdeb95934abd4

  # The models were trained on these very files. Debian builds some of them from source, so
  # their authors' releases differ.
  - name: skeleton-fonts
    buildsystem: simple
    build-commands:
      - for package in *.deb; do ar p "$package" data.tar.xz | tar xJ --no-same-owner || exit; done
      - install -Dm644 -t /app/share/fonts/glyphwright
        usr/share/fonts/truetype/noto/NotoSans-Regular.ttf
        usr/share/fonts/truetype/noto/NotoSerif-Regular.ttf
        usr/share/fonts/truetype/noto/NotoSerif-Italic.ttf
        usr/share/fonts/truetype/blankenburg/Blankenburg_UNZ1A.ttf
        usr/share/fonts/opentype/roboto/slab/RobotoSlab-Regular.otf
        usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Regular.ttf
        usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc
        usr/share/fonts/opentype/noto/NotoSerifCJK-Regular.ttc
      - cd usr/share/doc && install -d /app/share/licenses/$FLATPAK_ID &&
        cp --parents */copyright /app/share/licenses/$FLATPAK_ID
      - install -m644 Apache-2.0.txt /app/share/licenses/$FLATPAK_ID/fonts-roboto-slab
    sources:
      - type: file
        url: https://snapshot.debian.org/archive/debian/20250520T000000Z/pool/main/f/fonts-noto/fonts-noto-core_20201225-1_all.deb
        sha256: 58f4f0bb6720f919f92096b3508e1412a0f1544424ade6c5b5bf1eb694dd64ba
      - type: file
        url: https://snapshot.debian.org/archive/debian/20250520T000000Z/pool/main/f/fonts-noto-cjk/fonts-noto-cjk_20220127+repack1-1_all.deb
        sha256: 4a2515eb6db3978b897fef9709ed0d2b1f4c6c4df4d83d6c4ef65f71f1b1f502
      - type: file
        url: https://snapshot.debian.org/archive/debian/20250520T000000Z/pool/main/f/fonts-lxgw-wenkai/fonts-lxgw-wenkai_1.250+repack-1_all.deb
        sha256: 6d1e4c4aac78ad32062aefa2c836ee4d6e58f9dcf8b3f4407c9eefe304615318
      - type: file
        url: https://snapshot.debian.org/archive/debian/20250520T000000Z/pool/main/f/fonts-blankenburg/fonts-blankenburg_0.1-3_all.deb
        sha256: 2f58ed2293aed56a39f6ed34b37a49725f2ad0830eb2ec4116f9b4d6e8e630b7
      - type: file
        url: https://snapshot.debian.org/archive/debian/20250520T000000Z/pool/main/f/fonts-roboto-slab/fonts-roboto-slab_1.100263+20170512-2_all.deb
        sha256: bbc315d672de850a7c980bc2283e41b4f322fd5a2b2bb2d00f07c15983b950b1
      - type: file
        path: Apache-2.0.txt

  - name: glyphwright
    buildsystem: meson
    config-opts:
      - -Ddebug=false
    post-install:
      - install -Dm644 -t /app/share/licenses/$FLATPAK_ID/glyphwright ../COPYING
      - install -Dm644 ../models/weights/README.md /app/share/licenses/$FLATPAK_ID/models/README.md
      - install -m644 ../flatpak/Apache-2.0.txt /app/share/licenses/$FLATPAK_ID/models
    sources:
      - type: dir
        path: ..
        skip: [.git, build, build-current, build-flatpak, build-fuzz, build-peers, build-sanitize]
