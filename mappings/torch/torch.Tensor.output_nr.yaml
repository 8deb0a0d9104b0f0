api: torch.Tensor.output_nr
description:
  zh: 这个 Tensor 是产生它的节点的第几个输出。
  en: Which output of its backward node the tensor is.
state: missing
reason:
  zh: Paddle 不公开这个编号。需要时，在拆开一个运算的多个输出时自己记下序号。
  en: Paddle does not expose this number. If you need it, note the position yourself when you unpack an operation's outputs.
