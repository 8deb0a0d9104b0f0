api: torch.jit._overload
description:
  zh: 为 TorchScript 声明函数的一种重载。
  en: Declares one overload of a function for TorchScript.
state: removable
reason:
  zh: 这些只有签名的声明是写给 TorchScript 的。连同函数一起删去，或改用 `typing.overload`。
  en: These bodiless declarations are for TorchScript. Delete each with its function, or use `typing.overload`.
signature: (func)
