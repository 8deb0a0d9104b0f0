api: torch.autograd.function.once_differentiable
description:
  zh: 声明自定义的反向不能再求导。
  en: Declares that a custom backward pass cannot be differentiated again.
state: removable
reason:
  zh: 它只在有人求二阶导时给出报错，不改变一阶导。
  en: It only raises if someone takes a second derivative, and leaves the first as it is.
signature: (fn)
recipe: fn
