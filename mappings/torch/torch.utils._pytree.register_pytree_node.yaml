api: torch.utils._pytree.register_pytree_node
description:
  zh: 登记一种新的容器。
  en: Registers a new kind of container.
state: missing
reason:
  zh: '`paddle.utils.flatten` 和 `paddle.utils.map_structure` 只认识列表、元组和字典。先把自己的容器转成其中之一；只为编译或导出而做的登记可以删去。'
  en: '`paddle.utils.flatten` and `paddle.utils.map_structure` know only lists, tuples and dicts. Turn your container into one of those first; delete a registration that serves only compiling or export.'
signature: (cls, flatten_fn, unflatten_fn, *, serialized_type_name=None, to_dumpable_context=None, from_dumpable_context=None, flatten_with_keys_fn=None)
