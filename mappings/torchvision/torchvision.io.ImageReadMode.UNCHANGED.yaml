api: torchvision.io.ImageReadMode.UNCHANGED
description:
  zh: 按文件原有的模式读图。
  en: Reads an image in the mode of its file.
state: missing
reason:
  zh: 用 PIL 读图，不调用 `convert`。
  en: Read with PIL, and do not call `convert`.
