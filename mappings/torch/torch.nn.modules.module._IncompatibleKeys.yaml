api: torch.nn.modules.module._IncompatibleKeys
description:
  zh: '`load_state_dict` 返回的缺少的键和多余的键。'
  en: The missing and the unexpected keys that `load_state_dict` returns.
signature: (missing_keys, unexpected_keys)
examples:
  - torch: |-
      keys = torch.nn.modules.module._IncompatibleKeys(['bias'], [])
      result = keys.missing_keys
    paddle: |-
      from collections import namedtuple

      keys = namedtuple('Keys', ['missing_keys', 'unexpected_keys'])(['bias'], [])
      result = keys.missing_keys
