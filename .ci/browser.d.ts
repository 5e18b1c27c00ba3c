// What the type check needs to know about the pages, so that the scripts need no casts.

declare const htmx: {
  ajax(verb: "get" | "post", url: string, context: { source: Element | string; target?: Element | string }): Promise<void>;
  trigger(element: Element, name: string): void;
};

type Tags = HTMLElementTagNameMap;
type Tagged<Tag extends string> = Tag | `${Tag}${"." | "#" | "["}${string}`;
type Found<Selector> = { [Tag in keyof Tags]: Selector extends Tagged<Tag> ? Tags[Tag] : never }[keyof Tags];
/** The element that a selector such as "input[name=word]" or "form.wf-form" finds. */
type Selected<Selector> = [Found<Selector>] extends [never] ? HTMLElement : Found<Selector>;

interface ParentNode {
  querySelector<Selector extends string>(selector: Selector): Selected<Selector>;
  querySelectorAll<Selector extends string>(selector: Selector): NodeListOf<Selected<Selector>>;
}

interface Element {
  closest<Selector extends string>(selector: Selector): Selected<Selector>;
}

interface Performance {
  getEntriesByType(type: "navigation"): PerformanceNavigationTiming[];
}

/** Events come from elements. Those that the browser doesn't know are htmx's or the site's own. */
type PageEvent<Type> = (Type extends keyof DocumentEventMap ? DocumentEventMap[Type] : CustomEvent) & { target: HTMLElement };

interface Document {
  addEventListener<Type extends string>(type: Type, listener: (event: PageEvent<Type>) => void, capture?: boolean): void;
}

interface HTMLElement {
  addEventListener<Type extends string>(type: Type, listener: (event: PageEvent<Type>) => void, capture?: boolean): void;
}

declare const Idiomorph: { morph(old: Element, html: string): void; defaults: { callbacks: { beforeNodeMorphed(old: Node, fresh: HTMLElement): boolean } } };
