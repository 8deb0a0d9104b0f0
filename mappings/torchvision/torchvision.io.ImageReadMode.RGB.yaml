api: torchvision.io.ImageReadMode.RGB
description:
  zh: 按 `RGB` 模式读图。
  en: Reads an image in the mode `RGB`.
state: missing
reason:
  zh: 用 PIL 读图，再调用 `convert('RGB')`。
  en: Read with PIL, and call `convert('RGB')`.
