api: torch.set_warn_always
description:
  zh: 让通常只出现一次的警告每次都出现。
  en: Makes warnings that usually appear once appear every time.
state: removable
reason:
  zh: Paddle 没有这个开关；Python 层的警告可用 `warnings.simplefilter('always')` 控制。
  en: Paddle has no such switch. For warnings from Python there is `warnings.simplefilter('always')`.
