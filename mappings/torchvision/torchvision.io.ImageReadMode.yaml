api: torchvision.io.ImageReadMode
description:
  zh: 读图像时转换成哪种颜色模式。
  en: The colour modes that an image can be read in.
state: missing
reason:
  zh: Paddle 没有这个枚举。用 PIL 读图，再调用 `convert`：`GRAY` 是 `'L'`，`GRAY_ALPHA` 是 `'LA'`，`RGB` 是 `'RGB'`，`RGB_ALPHA` 是 `'RGBA'`；`UNCHANGED` 不必转换。
  en: "Paddle has no such enumeration. Read with PIL, and call `convert`: `GRAY` is `'L'`, `GRAY_ALPHA` is `'LA'`, `RGB` is `'RGB'` and `RGB_ALPHA` is `'RGBA'`. `UNCHANGED` needs no call."
