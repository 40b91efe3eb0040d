import { createContext, type FunctionComponent } from 'preact'
import { useContext } from 'preact/hooks'

type Provide<State> = (state: State, Part: FunctionComponent) => FunctionComponent

/** Returns a hook that reads some state, and a function that gives a component and its children that state. */
export function stateContext<State>(): [use: () => State, provide: Provide<State>] {
  const Context = createContext<State | null>(null)
  const use = (): State => {
    const state = useContext(Context)
    if (!state) throw new Error('This component is rendered without its state.')
    return state
  }
  const provide: Provide<State> = (state, Part) => () => (
    <Context.Provider value={state}>
      <Part />
    </Context.Provider>
  )
  return [use, provide]
}
