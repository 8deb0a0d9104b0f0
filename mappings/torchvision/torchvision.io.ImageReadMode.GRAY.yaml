api: torchvision.io.ImageReadMode.GRAY
description:
  zh: 按 `L` 模式读图。
  en: Reads an image in the mode `L`.
state: missing
reason:
  zh: 用 PIL 读图，再调用 `convert('L')`。
  en: Read with PIL, and call `convert('L')`.
