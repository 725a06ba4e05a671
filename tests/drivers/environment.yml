# A current lavapipe, and the tools that cooperative matrices need.
channels:
  - conda-forge
dependencies:
  - glslang >=16
  - libvulkan-headers >=1.4
  - libvulkan-loader >=1.4
  - mesa-lavapipe >=26
  - vulkan-validation-layers >=1.4
