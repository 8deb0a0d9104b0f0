api: torch.export.ExportedProgram
description:
  zh: 导出的图及其权重。
  en: An exported graph with its weights.
state: missing
reason:
  zh: Paddle 的导出方式不同：用 `paddle.static.InputSpec` 描述输入，长度可变的维写 `None`，再用 `paddle.jit.save` 保存、`paddle.jit.load` 读取。两边的文件互不相通。
  en: "Paddle exports in another way: describe the inputs with `paddle.static.InputSpec`, with `None` for a length that varies, then use `paddle.jit.save` and `paddle.jit.load`. Neither framework reads the other's files."
signature: (root, graph, graph_signature, state_dict, range_constraints, module_call_graph, example_inputs=None, constants=None, *, verifiers=None)
