api: torch.nn.modules.module._IncompatibleKeys
description:
  zh: '`load_state_dict` 返回的缺少的键和多余的键。'
  en: The missing and the unexpected keys that `load_state_dict` returns.
signature: (missing_keys, unexpected_keys)
prose:
  zh: Paddle 的 `load_state_dict` 也返回带这两个字段的具名元组，读取结果的代码不用改。只有自己构造它时才需要示例中的写法。
  en: Paddle's `load_state_dict` returns a named tuple with the same two fields, so code that reads it stays as it is. The example is only for code that builds one.
examples:
  - torch: |-
      keys = torch.nn.modules.module._IncompatibleKeys(['bias'], [])
      result = keys.missing_keys
    paddle: |-
      from collections import namedtuple

      keys = namedtuple('Keys', ['missing_keys', 'unexpected_keys'])(['bias'], [])
      result = keys.missing_keys
