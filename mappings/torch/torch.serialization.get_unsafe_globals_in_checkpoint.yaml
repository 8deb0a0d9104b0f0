api: torch.serialization.get_unsafe_globals_in_checkpoint
description:
  zh: 列出检查点中未被允许的类。
  en: Lists the classes in a checkpoint that are not allowed.
state: removable
reason:
  zh: 这份名单只供 `torch.load(weights_only=True)` 使用，`paddle.load` 不读它。
  en: Only `torch.load(weights_only=True)` uses this list, and `paddle.load` does not read it.
signature: (f)
