api: torch.jit.annotations.BroadcastingList2
description:
  zh: 一个数或两个数的列表。
  en: One number, or a list of two.
state: removable
reason:
  zh: 它只为 TorchScript 标注类型。改用 `typing` 中对应的写法，或删去标注。
  en: It only annotates a type for TorchScript. Use the same from `typing`, or delete the annotation.
