api: torch.nn.utils.parametrize
description:
  zh: 让权重由其他参数算出的工具。
  en: The tools for computing a weight from other parameters.
state: missing
reason:
  zh: Paddle 没有通用的重参数化机制。把原始参数放在自己的层里，在 `forward` 中算出权重；权重归一化用 `paddle.nn.utils.weight_norm` 和 `paddle.nn.utils.remove_weight_norm`。
  en: Paddle has no general mechanism for parametrisation. Keep the raw parameter in your own layer and compute the weight in `forward`; for weight normalisation use `paddle.nn.utils.weight_norm` and `paddle.nn.utils.remove_weight_norm`.
