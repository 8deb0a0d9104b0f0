api: torch.library.register_fake
description:
  zh: 登记算子只算形状的实现。
  en: Registers an operator's implementation that computes only shapes.
state: removable
reason:
  zh: 它只为编译器推导输出形状。连同函数一起删去；`paddle.library.register_fake` 也只是给出警告。
  en: It only infers output shapes for the compiler. Delete it with its function; `paddle.library.register_fake` does nothing but warn.
signature: (op, func=None, *, lib=None, _stacklevel=1, allow_override=True)
