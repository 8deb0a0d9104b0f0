api: torch.is_storage
description:
  zh: 对象是否是存储对象。
  en: Whether an object is a storage.
state: removable
reason:
  zh: Paddle 没有存储对象，保留为假的分支即可。
  en: Paddle has no storage objects, so keep the branch for false.
