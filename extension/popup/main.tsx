import { render } from "preact";
import { useModel } from "./model";
import { Failure } from "./parts";
import { ignoreRepeatedPresses } from "./presses";
import { Header, Profile, Status } from "./profile";
import { Requests } from "./requests";
import { LeftTabs, Sharing, ShowWindow } from "./sharing";
import { SiteRule } from "./site";

function Popup({ tab }: { tab?: chrome.tabs.Tab }) {
  const model = useModel(tab);
  return (
    <>
      <Header {...model} />
      <Failure {...model} />
      <Status {...model} />
      <Requests {...model} />
      <Profile {...model} />
      <Sharing {...model} />
      <SiteRule {...model} />
      <LeftTabs {...model} />
      <ShowWindow {...model} />
    </>
  );
}

ignoreRepeatedPresses();
void chrome.tabs
  .query({ active: true, currentWindow: true })
  .then(([tab]) => render(<Popup tab={tab} />, document.querySelector("main") as HTMLElement));
