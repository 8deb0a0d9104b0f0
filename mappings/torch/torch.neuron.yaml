api: torch.neuron
description:
  zh: AWS Neuron 的设备接口。
  en: The device interface for AWS Neuron.
state: missing
reason:
  zh: Paddle 通过自定义设备插件支持其他芯片。有相应的插件时，用 `paddle.device.get_available_custom_device` 查询，再用 `paddle.device` 中不分设备的函数；否则删去这个分支。
  en: Paddle reaches other chips through custom-device plug-ins. If this one has a plug-in, find it with `paddle.device.get_available_custom_device` and use the functions of `paddle.device`, which serve any device; otherwise delete the branch.
ignore:
  framework/no-such-api: The chip's own package adds it to torch.
