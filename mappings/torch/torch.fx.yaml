api: torch.fx
description:
  zh: 追踪并改写模型计算图的工具包。
  en: The toolkit for tracing and rewriting a model's graph.
state: missing
reason:
  zh: Paddle 没有可以在 Python 层改写模型的图表示。要取中间结果，用 `register_forward_post_hook`；要替换某些层，遍历 `named_sublayers` 并重新赋值；要得到静态图，用 `paddle.jit.to_static`。
  en: Paddle has no graph form for rewriting a model in Python. For intermediate results use `register_forward_post_hook`; to swap layers, walk `named_sublayers` and assign; for a static graph use `paddle.jit.to_static`.
