api: torchvision.transforms.v2.Transform
description:
  zh: v2 变换的基类。
  en: The base class of the v2 transforms.
state: missing
reason:
  zh: Paddle 没有会遍历嵌套输入的基类。写一个带 `__call__` 的普通类，或继承 `paddle.vision.transforms.BaseTransform` 并实现 `_apply_image`。
  en: Paddle has no base class that walks nested inputs. Write a plain class with `__call__`, or subclass `paddle.vision.transforms.BaseTransform` and give it `_apply_image`.
