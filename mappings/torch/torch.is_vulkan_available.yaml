api: torch.is_vulkan_available
description:
  zh: Vulkan 后端是否可用。
  en: Whether the Vulkan backend can be used.
state: removable
reason:
  zh: Paddle 没有 Vulkan 后端，保留为假的分支即可。
  en: Paddle has no Vulkan backend, so keep the branch for false.
signature: ()
recipe: 'False'
